// Goes to the top, with the focus, when the data changes: the buttons that turn a page are at its foot.
let shown;

export default function ({ data }) {
  const main = document.querySelector('[data-testid="stMain"]');
  if (shown !== undefined && shown !== data) {
    main.scrollTo(0, 0);
    main.focus();
  }
  shown = data;
}
