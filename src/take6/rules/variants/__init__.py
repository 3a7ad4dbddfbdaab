"""The seven variants. Each replaces one of a rule set's three parts."""

from take6.rules.dealing import Dealing
from take6.rules.placing import Placing
from take6.rules.turns import Turns
from take6.rules.variants.expert import Expert
from take6.rules.variants.hand import Hand
from take6.rules.variants.logic import Logic
from take6.rules.variants.open import Open
from take6.rules.variants.speed import Speed
from take6.rules.variants.tactical import Tactical
from take6.rules.variants.tournament import Tournament

# The base game comes first in each. A variant comes after those that it includes.
DEALINGS = (Dealing(), Tactical(), Logic(), Tournament())
PLACINGS = (Placing(), Expert())
TURNS = (Turns(), Open(), Speed(), Hand())

_PARTS: tuple[Dealing | Placing | Turns, ...] = (*DEALINGS, *PLACINGS, *TURNS)
VARIANTS = tuple(part.name for part in _PARTS if part.name)
