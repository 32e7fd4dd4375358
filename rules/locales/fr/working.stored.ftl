working-capped = { $name } n’en regagne que { $gained } sur { $rolled }
