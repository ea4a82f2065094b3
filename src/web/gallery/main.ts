import '../shared/theme.css';
import './gallery.css';
import { Library } from './library.js';
import { GalleryPage } from './page.js';

new GalleryPage(new Library()).mount(document.body);
