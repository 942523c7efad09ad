"""All that depends on the language. Each language is a folder of data, such as `en/`."""
