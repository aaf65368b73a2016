// Builds elements. A show's texts only ever become text nodes and attributes' values.

type Attributes = Record<string, string>;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function button(
  attributes: Attributes,
  onClick: () => void,
  ...children: (Node | string)[]
): HTMLButtonElement {
  const element = make('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener('click', onClick);
  return element;
}

/** Outlines, on a square of 20. */
const ICONS = {
  play: 'M6.5 4.5v11l9-5.5z',
  pause: 'M7 4.5v11M13 4.5v11',
  menu: 'M4 4.5h4.5v4H4zM11.5 4.5H16v4h-4.5zM4 11.5h4.5v4H4zM11.5 11.5H16v4h-4.5z',
  sound: 'M3 8v4h2.5L9.5 15.5v-11L5.5 8zM12.5 7.5a3.5 3.5 0 0 1 0 5M14.8 5a7 7 0 0 1 0 10',
  silence: 'M3 8v4h2.5L9.5 15.5v-11L5.5 8zM13 8l4 4M17 8l-4 4',
  fullscreen: 'M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4',
  download: 'M10 3.5v9M6 9l4 4 4-4M4 16.5h12',
  revert: 'M7 4 3.5 7.5 7 11M4 7.5h8a4.2 4.2 0 0 1 0 8.5H8',
  close: 'M5 5l10 10M15 5 5 15',
  files: 'M3 5h5l1.5 2H17v8.5H3z',
};

export type Icon = keyof typeof ICONS;

export function icon(name: Icon): SVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const path = document.createElementNS(namespace, 'path');
  path.setAttribute('d', ICONS[name]);
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('viewBox', '0 0 20 20');
  svg.setAttribute('aria-hidden', 'true');
  svg.append(path);
  return svg;
}

/** For a button that is an icon alone. */
export function label(element: HTMLElement, name: Icon, text: string): void {
  if (element.title === text) return;
  element.title = text;
  element.ariaLabel = text;
  element.replaceChildren(icon(name));
}
