// The body of a function that WebDriver runs in the page. It writes what shows in the viewport as the XML of
// `uiautomator dump`, with Android's class names, so that a page is read by the same code as an app.
const scale = arguments[0] / visualViewport.width;
const MOST_NODES = 3000;
const BUTTONS = 'a[href], button, summary, [onclick], [role=button], [role=link], [role=menuitem], [role=option], '
    + 'input:is([type=button], [type=submit], [type=reset], [type=image], [type=file], [type=color])';
const TOGGLES = 'input:is([type=checkbox], [type=radio]), [role=checkbox], [role=radio], [role=switch]';
const OPAQUE = 'input, textarea, select, svg, progress, video, canvas';
const WIDGETS = [
  ['dialog, [role=dialog], [role=alertdialog]', 'View'],
  ['[role=tab]', 'TabView'],
  [TOGGLES, 'CheckBox'],
  [BUTTONS, 'Button'],
  ['input[type=range], [role=slider]', 'SeekBar'],
  ['select', 'Spinner'],
  ['input, textarea, [contenteditable=""], [contenteditable=true]', 'EditText'],
  ['progress, [role=progressbar]', 'ProgressBar'],
  ['img, svg, canvas, video, [role=img]', 'ImageView'],
  ['ul, ol, [role=list], [role=listbox], [role=menu]', 'RecyclerView'],
];
const xml = document.implementation.createDocument(null, 'hierarchy');
let count = 0;

const tidy = text => (text ?? '').replace(/\s+/g, ' ').trim();
const styleOf = element => element.ownerDocument.defaultView.getComputedStyle(element);

function node(className, box, attributes = {}) {
  const made = xml.createElement('node');
  const pixel = (value, offset) => Math.round((value - offset) * scale);
  const [x, y] = [visualViewport.offsetLeft, visualViewport.offsetTop];
  made.setAttribute('class', className.includes('.') ? className : `android.widget.${className}`);
  made.setAttribute('package', location.origin);
  made.setAttribute('bounds',
      `[${pixel(box.left, x)},${pixel(box.top, y)}][${pixel(box.right, x)},${pixel(box.bottom, y)}]`);
  Object.entries(attributes).forEach(([name, value]) => value && made.setAttribute(name, value));
  count++;
  return made;
}

// A frame's own coordinates begin at its corner.
const placed = (box, frame) => new DOMRect(box.x + frame.x, box.y + frame.y, box.width, box.height);

// Whether a touch somewhere on the box would reach the element, and not something that lies over it.
function isUncovered(element, box) {
  const view = element.ownerDocument.defaultView;
  const [left, right] = [Math.max(0, box.left), Math.min(view.innerWidth, box.right)];
  const [top, bottom] = [Math.max(0, box.top), Math.min(view.innerHeight, box.bottom)];
  if (right - left < 2 || bottom - top < 2) {
    return false;
  }
  return styleOf(element).pointerEvents === 'none' || [0.5, 0.15, 0.85].some(share => {
    const hit = element.getRootNode().elementFromPoint(left + (right - left) * share, top + (bottom - top) * share);
    return hit && (element.contains(hit) || hit.contains(element) || hit.control === element
        || hit.assignedSlot && element.contains(hit.assignedSlot));
  });
}

function nameOf(element) {
  const named = (element.getAttribute('aria-labelledby') ?? '').split(/\s+/)
      .map(id => id && element.getRootNode().getElementById(id)?.innerText || '').join(' ');
  const label = element.labels?.[0];
  const caption = label && [...label.childNodes].filter(part => !part.contains(element)).map(part => part.textContent);
  return tidy(element.getAttribute('aria-label')) || tidy(named) || tidy(caption?.join(' '))
      || tidy(element.getAttribute('alt') ?? element.getAttribute('title'));
}

function textOf(element, widget) {
  if (widget === 'Spinner') {
    return element.selectedOptions[0]?.label;
  }
  if (widget === 'CheckBox' || widget === 'ProgressBar' || !element.matches('input, textarea')) {
    return widget === 'EditText' ? element.innerText : '';
  }
  return element.type === 'password' ? '•'.repeat(element.value.length) : element.value;
}

function scrolls(element, style) {
  return /auto|scroll/.test(style.overflowY) && element.scrollHeight > element.clientHeight + 1
      || /auto|scroll/.test(style.overflowX) && element.scrollWidth > element.clientWidth + 1;
}

function describe(element, widget, style) {
  const isField = widget === 'EditText';
  const pointer = style.cursor === 'pointer' && !(element.parentElement && styleOf(element.parentElement).cursor === 'pointer');
  return {
    'resource-id': element.id || element.getAttribute('data-testid'),
    'text': textOf(element, widget),
    'content-desc': isField ? '' : nameOf(element),
    'hint': isField ? nameOf(element) || tidy(element.placeholder) : '',
    'enabled': String(!element.matches(':disabled, [aria-disabled=true]')),
    'clickable': ['Button', 'CheckBox', 'TabView', 'Spinner', 'EditText'].includes(widget) || pointer || !!element.onclick,
    'checkable': widget === 'CheckBox',
    'checked': element.matches('input:checked, [aria-checked=true]'),
    'selected': element.matches('[aria-selected=true], [aria-current=page]'),
    'focused': element.getRootNode().activeElement === element,
    'password': element.type === 'password',
    'scrollable': !isField && scrolls(element, style),
  };
}

// Runs of text that only <b>, <em> and the like divide are one text to a reader.
function isPlainText(element) {
  return [...element.children].every(child => child.matches('b, i, u, em, strong, small, code, mark, sub, sup, br')
      && isPlainText(child));
}

function readText(content, owner, text, frame) {
  const range = owner.ownerDocument.createRange();
  range.selectNodeContents(content);
  const box = range.getBoundingClientRect();
  return tidy(text) && isUncovered(owner, box) ? [node('TextView', placed(box, frame), {text: tidy(text)})] : [];
}

function readChildren(element, frame) {
  if (element.contentDocument?.body) {
    return read(element.contentDocument.body, placed(element.getBoundingClientRect(), frame));
  }
  const slotted = element.localName === 'slot' ? element.assignedNodes({flatten: true}) : null;
  if (!element.shadowRoot && !slotted && isPlainText(element)) {
    return readText(element, element, element.innerText, frame);
  }
  return [...(slotted ?? (element.shadowRoot ?? element).childNodes)].flatMap(child => {
    if (child.nodeType === Node.TEXT_NODE) {
      return readText(child, child.parentElement ?? element, child.data, frame);
    }
    return child.nodeType === Node.ELEMENT_NODE ? read(child, frame) : [];
  });
}

function read(element, frame) {
  const style = styleOf(element);
  const hidden = style.display !== 'contents' && !element.checkVisibility({visibilityProperty: true});
  if (count > MOST_NODES || hidden || style.opacity === '0' && !element.matches('input')) {
    return [];
  }
  const widget = WIDGETS.find(([selector]) => element.matches(selector))?.[1] ?? 'View';
  const children = element.matches(OPAQUE) || widget === 'EditText' ? [] : readChildren(element, frame);
  const box = element.getBoundingClientRect();
  const attributes = describe(element, widget, style);
  const isLayout = widget === 'View' && !attributes.clickable && !attributes.scrollable && !attributes['content-desc'];
  if (isLayout && children.length < 2 && !element.matches('li, [role=listitem]') || !children.length && !isUncovered(element, box)) {
    return children;
  }
  // Unlike a list of Android's, one that does not scroll does not clip what it holds.
  const made = node(widget === 'RecyclerView' && box.height < 2 ? 'View' : widget, placed(box, frame), attributes);
  made.append(...children);
  return [made];
}

const viewport = new DOMRect(visualViewport.offsetLeft, visualViewport.offsetTop, visualViewport.width, visualViewport.height);
const modal = [...document.querySelectorAll(':modal, [aria-modal=true]')].filter(shown => shown.checkVisibility()).pop();
const longer = !modal && document.scrollingElement?.scrollHeight > innerHeight + 1;
const root = node(modal ? 'android.app.Dialog' : longer ? 'ScrollView' : 'FrameLayout', viewport, {scrollable: longer});
const top = modal ?? document.body;
root.append(...(top ? read(top, new DOMRect()) : []));
xml.documentElement.append(root);
return {
  hierarchy: new XMLSerializer().serializeToString(xml),
  origin: location.origin === 'null' ? location.protocol : location.origin,
  path: (location.pathname + location.hash).split('?')[0].replace(/\/\d+(?=\/|$)/g, '/:n'),
};
