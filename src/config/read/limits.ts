/** What a config file may hold. All are far above real use; a file past one is refused before it costs time. */
export const limits = {
  /** Bytes in a YAML, JSON, properties or CSV file. */
  settingsBytes: 2_000_000,
  /** Bytes in any file, such as a map. */
  fileBytes: 32_000_000,
  /** Lists and tables inside one another. */
  depth: 32,
  /** Values in one file, with each YAML alias counted as the copy that it becomes. */
  values: 500_000,
  /** Problems listed for one load. The rest are counted. */
  problems: 50,
} as const;
