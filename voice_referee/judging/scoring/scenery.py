"""What a deck's stories are full of. A phrase must be nearer to a card than to these."""

import tomllib

from voice_referee.language.folders import folders


def scenery_of(deck: str) -> list[str]:
    """`deck` is its name, which every saved game holds."""
    paths = (folder / "scenery.toml" for folder in folders())
    files = [tomllib.loads(path.read_text("utf-8")) for path in paths if path.is_file()]
    lists = (text for file in files for text in (file.get("decks", {}).get(deck), file.get("any_deck")))
    return [phrase.strip() for text in lists if text for phrase in text.split(",")]
