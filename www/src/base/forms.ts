// A frame without `allow-forms` swallows a form's submission before its `submit` event. No form here sends anything
// anywhere, so the page raises that event itself, in a frame and out of one alike.

const SUBMITTERS = 'button:not([type]), [type="submit"]';
const KEYS_OF_THEIR_OWN = ["button", "submit", "reset", "file", "color", "image"];

export function submitFormsByScript(): void {
  window.addEventListener("click", onClick);
  window.addEventListener("keydown", onKey);
}

function onClick(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest<HTMLButtonElement>(SUBMITTERS) : null;
  if (!button?.form || event.defaultPrevented) return;
  event.preventDefault();
  submit(button.form, button);
}

/** Enter in a field presses the form's first button, as it does natively. */
function onKey(event: KeyboardEvent): void {
  const { target: field } = event;
  if (event.key !== "Enter" || event.isComposing || event.defaultPrevented) return;
  if (!(field instanceof HTMLInputElement) || !field.form || KEYS_OF_THEIR_OWN.includes(field.type)) return;
  event.preventDefault();
  const button = field.form.querySelector<HTMLButtonElement>(SUBMITTERS);
  if (button) button.click();
  else submit(field.form, null);
}

function submit(form: HTMLFormElement, submitter: HTMLButtonElement | null): void {
  if (!form.noValidate && !form.reportValidity()) return;
  form.dispatchEvent(new SubmitEvent("submit", { submitter, bubbles: true, cancelable: true }));
}
