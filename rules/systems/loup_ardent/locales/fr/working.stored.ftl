loup-ardent-by-margin = { $working }, marge { $margin }
