interface SearchInputProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

export const SearchInput = ({ label, value, onChange }: SearchInputProps) => (
  <input
    type="search"
    className="input"
    aria-label={label}
    placeholder={label}
    autoComplete="off"
    spellCheck={false}
    value={value}
    onChange={(event) => onChange(event.target.value)}
  />
);
