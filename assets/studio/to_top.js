// Goes to the top, with the focus, when the data changes: the buttons that turn a page are at its foot.
// It starts from the first page, since a quick teacher can turn that before this script has loaded.
let shown = 0;

export default function ({ data }) {
  const main = document.querySelector('[data-testid="stMain"]');
  if (shown !== data) {
    main.scrollTo(0, 0);
    main.focus();
  }
  shown = data;
}
