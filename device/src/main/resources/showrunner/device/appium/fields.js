// The body of a function that WebDriver runs in the page: what to do with a form field, then its arguments.
const [task, x, y, choice] = arguments;

function dropDownAt() {
  const left = x + visualViewport.offsetLeft;
  const top = y + visualViewport.offsetTop;
  let element = document.elementFromPoint(left, top);
  while (element?.shadowRoot && element.shadowRoot.elementFromPoint(left, top) !== element) {
    element = element.shadowRoot.elementFromPoint(left, top);
  }
  return element?.matches('select:enabled:not([multiple])') ? element : null;
}

function focused() {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement || element?.contentDocument?.activeElement) {
    element = (element.shadowRoot ?? element.contentDocument).activeElement;
  }
  return element;
}

if (task === 'select') {
  const field = focused();
  if (field?.isContentEditable) {
    field.ownerDocument.getSelection().selectAllChildren(field);
    return true;
  }
  const takesText = field?.matches('input:read-write, textarea:read-write') ?? false;
  if (takesText) {
    field.select();
  }
  return takesText;
}

const dropDown = dropDownAt();
const options = [...(dropDown?.options ?? [])].filter(option => !option.disabled && !option.hidden).slice(0, 250);
if (task === 'choose' && options[choice]) {
  options[choice].selected = true;
  // Later, so that an alert or an exception in the app's handler is the app's and not this script's.
  setTimeout(() => ['input', 'change'].forEach(type => dropDown.dispatchEvent(new Event(type, {bubbles: true}))));
}
return options.map(option => option.label);
