"""The models' tables, for statements that need no session."""

from bot.store import rows
from bot.store.base import Row

metadata = Row.metadata
campaigns = rows.CampaignRow.__table__
places = rows.PlaceRow.__table__
members = rows.MemberRow.__table__
scenes = rows.SceneRow.__table__
adventures = rows.AdventureRow.__table__
characters = rows.CharacterRow.__table__
portraits = rows.PortraitRow.__table__
voices = rows.VoiceRow.__table__
drafts = rows.DraftRow.__table__
journal = rows.EntryRow.__table__
illustrations = rows.IllustrationRow.__table__
outbox = rows.OutboxRow.__table__
facts = rows.FactRow.__table__
