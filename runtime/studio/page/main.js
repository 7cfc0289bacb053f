/** @import {Studio, ViewName} from './types.js' */
import { find, findAll } from '../../report/page/dom.js';
import { Engine, loadEngine } from './engine.js';
import { acceptFiles } from './files.js';
import { GenerateView } from './generate.js';
import { closeDialogs, openLink, setUpKeeping } from './keeping.js';
import { isLink } from './link.js';
import { PasteView } from './paste.js';
import { PlayView } from './play.js';
import { nameOf, Shelf, VIEWS } from './shelf.js';
import { WriteView } from './write.js';

/** @param {Shelf} shelf */
function followShelf(shelf) {
  const show = () => {
    const name = shelf.all().includes(shelf.current) ? nameOf(shelf.current) : '';
    document.title = name ? `${name} · cluec studio` : 'cluec studio';
    find(document, '#work-name').textContent = name;
    find(document, '#unsaved').hidden = !shelf.hasUnsaved;
  };
  shelf.addEventListener('change', show);
  addEventListener('beforeunload', (event) => shelf.hasUnsaved && event.preventDefault());
  show();
}

/** @param {Studio} studio */
async function followAddress(studio) {
  const { hash } = location;
  if (!isLink(hash)) return;
  // Otherwise a reload would open the link again, in place of what was last worked on.
  history.replaceState(null, '', location.href.split('#')[0]);
  await openLink(studio, hash);
}

async function start() {
  await loadEngine();
  const quick = new Engine();
  const { value: about, problems } = await quick.ask('about', {});
  if (!about) throw new Error(problems[0].help);

  const shelf = new Shelf();
  /** @type {Studio} */
  const studio = {
    shelf,
    quick,
    about,
    show(name) {
      if (shelf.current.view !== name) shelf.change({ view: name });
      for (const each of VIEWS) {
        find(document, `#${each}`).hidden = each !== name;
        find(document, `nav [data-view="${each}"]`).setAttribute('aria-current', String(each === name));
      }
      writing.stopChecking(); // A search must not run on where its Stop button cannot be seen.
      views[name].refresh();
    },
    open(fields) {
      closeDialogs();
      shelf.open(fields);
      studio.show(shelf.current.view);
    },
  };
  const writing = new WriteView(studio);
  const views = {
    paste: new PasteView(studio),
    write: writing,
    generate: new GenerateView(studio),
    play: new PlayView(studio),
  };

  for (const link of findAll(document, '[data-view]'))
    link.addEventListener('click', () => studio.show(/** @type {ViewName} */ (link.dataset.view)));
  setUpKeeping(studio, () => writing.editor.cursorLine);
  acceptFiles(studio);
  followShelf(shelf);
  shelf.addEventListener('elsewhere', () => studio.show(shelf.current.view));
  addEventListener('hashchange', () => followAddress(studio));
  await followAddress(studio);
  studio.show(shelf.current.view);
  find(document, '#starting').remove();
  find(document, 'header').inert = false;
}

start().catch((error) => {
  find(document, '#starting').textContent =
    `The studio cannot start in this browser. It needs one from 2023 or later. (${error})`;
});
