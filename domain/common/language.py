"""The languages that players read, and text that exists in each."""

from dataclasses import dataclass
from enum import StrEnum


class Language(StrEnum):
    EN = "en"
    RU = "ru"


@dataclass(frozen=True, slots=True)
class Phrase:
    en: str
    ru: str

    def in_language(self, language: Language) -> str:
        return self.ru if language is Language.RU else self.en
