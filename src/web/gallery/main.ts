import '../common/theme.css';
import './gallery.css';
import { Collection } from './collection.js';
import { GalleryPage } from './page.js';

new GalleryPage(new Collection()).mount(document.body);
