// Holds back two kinds of click that the server cannot tell from good ones.
const BUTTON = ':is([data-testid="stButton"], [data-testid="stFormSubmitButton"], [data-testid="stPopover"]) button';
const REPEATABLE = '[class*="st-key-repeatable-"]';

function guard(event) {
  const button = event.target.closest?.(BUTTON);
  if (!button) return;
  // The second half of a double click may land on another button, which has moved under the pointer.
  const isEcho = event.detail > 1 && !button.closest(REPEATABLE);
  // Streamlit keeps a number that is out of range to itself, so the button would act on the one before.
  const wrong = [...document.querySelectorAll('[data-testid="stNumberInputField"]')].find(
    (box) => box.offsetParent && (box.validity.rangeOverflow || box.validity.rangeUnderflow),
  );
  if (!isEcho && !wrong) return;
  event.stopPropagation();
  if (!wrong) return;
  const advice = wrong.validity.rangeOverflow ? `Enter ${wrong.max} or less.` : `Enter ${wrong.min} or more.`;
  wrong.closest('[data-testid="stNumberInput"]').dataset.advice = advice;
  wrong.focus();
}

export default function () {
  window.clickGuard ??= guard;
  window.addEventListener("click", window.clickGuard, true);
}
