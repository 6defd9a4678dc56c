import type { ButtonHTMLAttributes } from "preact";

/** Outlines on a 24 × 24 grid. */
const ICONS = {
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M7.5 5.5h2v13h-2zM14.5 5.5h2v13h-2z",
  step: "M6 6v12l9-6zM18 6v12",
  restart: "M5.1 13.5A7 7 0 1 0 6.5 8M5.5 4v4.5H10",
  dice: "M7.5 4.5h9a3 3 0 0 1 3 3v9a3 3 0 0 1-3 3h-9a3 3 0 0 1-3-3v-9a3 3 0 0 1 3-3zM8.5 8.5h.4v.4h-.4zM11.8 11.8h.4v.4h-.4zM15.1 15.1h.4v.4h-.4z",
  undo: "M9 5 5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3",
  redo: "m15 5 4 4-4 4M19 9h-9a5 5 0 0 0 0 10h3",
  sun: "M12 8.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6 7 7M17 17l1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4",
  moon: "M19.5 14.2A8 8 0 1 1 9.8 4.5a7 7 0 0 0 9.7 9.7z",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4M9.5 9.5h5v5h-5z",
  present: "M3 5h18M5 5v10h14V5M12 15v2.5M8.5 20.5l3.5-3 3.5 3",
  close: "m7 7 10 10M17 7 7 17",
  copy: "M9 9h10v10H9zM5 15V5h10",
  check: "m5.5 12.5 4.5 4.5 8.5-9.5",
  range: "M4 7v10M20 7v10M8 12h8M10 9.5 7.5 12l2.5 2.5M14 9.5l2.5 2.5-2.5 2.5",
  understand: "M4 4v16h16M8 7c1.5 6 4 8.5 11 9",
  tune: "M4 8h8M17 8h3M4 16h3M12 16h8M14.5 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM9.5 13.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  folder: "M4 7a2 2 0 0 1 2-2h3.5l2 2.5H18a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2z",
  share: "M12 15V4M8 7.5 12 4l4 3.5M6 12v6a2 2 0 0 0 2 2h8a2 2 0 0 0 2-2v-6",
  outward: "M14 5h5v5M19 5l-8 8M17 14v3a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2h3",
  bell: "M3 18c6 0 5.5-12 9-12s3 12 9 12",
  lessons: "M12 7c-2-1.5-5-2-8-2v13c3 0 6 .5 8 2 2-1.5 5-2 8-2V5c-3 0-6 .5-8 2zM12 7v13",
  help: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM9.6 9.8a2.4 2.4 0 1 1 3.6 2.1c-.8.4-1.2.9-1.2 1.6M12 16.4v.2",
  best: "m12 5 7 7-7 7-7-7z",
};

type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

type IconButtonProps = { icon: IconName; label: string; primary?: boolean } & Pick<
  ButtonHTMLAttributes,
  "onClick" | "disabled" | "aria-expanded"
>;

export function IconButton({ icon, label, primary, ...rest }: IconButtonProps) {
  return (
    <button
      type="button"
      class={primary ? "icon-button primary" : "icon-button"}
      aria-label={label}
      title={label}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}

export function Logo() {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="8" />
      <path d="M5 8c2 6 3 10 5.5 10s2.5-5 4.5-5 2 13 6 13 5-11 6-18" />
      <circle cx="21" cy="20" r="2.8" />
    </svg>
  );
}
