working-capped = { $name } regains only { $gained } of { $rolled }
