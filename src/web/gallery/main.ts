import '../common/theme.css';
import './gallery.css';
import { Collection } from './collection.js';
import { GalleryPage } from './page.js';
import { Visit } from './visit.js';

const visit = new Visit();
new GalleryPage(new Collection(visit), visit).mount(document.body);
