"""Works out a tournament's standings from its games. It shares no code with the server's scoring."""

from collections import Counter
from fractions import Fraction


def _points(game, seat):
    own, others = game.results[seat], [result for other, result in game.results.items() if other != seat]
    if own.outcome.name in ("LEFT", "ABANDONED"):
        return 0
    share = sum(1 if other.place > own.place else Fraction(other.place == own.place, 2) for other in others)
    points = int(100 * Fraction(share, len(others)))
    was_cut_short = game.stock and game.bout.number < 5 and any(other.outcome.name == "LEFT" for other in others)
    return min(points, 50) if was_cut_short else points


def recount(matches, user_ids):
    """Gives the rank, the points and the number of games of each of these users."""
    points, games = Counter(), Counter()
    for match in matches:
        for seat, user in match.users.items():
            points[user.id] += _points(match.game, seat)
            games[user.id] += 1
    scores = {user_id: (points[user_id], -games[user_id]) for user_id in user_ids}
    return {
        user_id: (1 + sum(other > score for other in scores.values()), points[user_id], games[user_id])
        for user_id, score in scores.items()
    }
