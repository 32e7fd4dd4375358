loup-ardent-by-margin = { $working }, margin { $margin }
