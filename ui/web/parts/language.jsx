import { catalogue, chooseLanguage, say } from "../state/words.js";

/**
 * The globe and each language's own name are for someone who cannot read the page as it is.
 * @returns {import("preact").VNode}
 */
export function LanguageChooser() {
  return (
    <footer hidden={catalogue.languages.length < 2}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="10" />
        <ellipse cx="12" cy="12" rx="4.5" ry="10" />
        <path d="M3 8.5h18M3 15.5h18" />
      </svg>
      <select
        aria-label={say("This page's language")}
        value={catalogue.language}
        onChange={(event) => chooseLanguage(event.currentTarget.value)}
      >
        {catalogue.languages.map(([tag, name]) => (
          <option value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </footer>
  );
}
