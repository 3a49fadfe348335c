// What a party leaves in the profile: for the host every match, and for everyone the standings.
#include <assert.h>

#include "base/utf8.h"
#include "internal.h"
#include "online/script.h"
#include "profile/recorder.h"
#include "profile/tournaments.h"

static_assert((int)MAX_PLACINGS >= (int)MAX_ENTRANTS &&
                  (int)PLACING_NAME_SIZE >= (int)ENTRANT_NAME_SIZE,
              "a profile holds any tournament whole");

// Even one that the host watches, since it may turn away before its last ticks.
void online_keep_match(void *context, const Match *match) {
    const Online *online = context;
    profile_keep_replay(online->profile, match_header(match), match_log(match), match_state(match));
}

static void keep_standings(const Online *online) {
    const Tournament *tournament = &online_view(online)->tournament;
    // As in the rest of the record, what a bot has won is not the player's.
    const int32_t own = online->has_player ? NONE : room_view_entrant(online_view(online));
    PastTournament past = {.date = max_i64(tournament->date, 0),
                           .number = tournament->number,
                           .best_of = tournament->best_of,
                           .cut_short = tournament->cut_short,
                           .count = tournament->entrant_count};
    utf8_copy_clean(past.format, sizeof past.format, format_name(tournament->format));
    Standing standings[MAX_ENTRANTS];
    tournament_standings(tournament, standings);
    for (int32_t i = 0; i < past.count; i++) {
        const Standing *standing = &standings[i];
        utf8_copy_clean(past.placings[i].name, PLACING_NAME_SIZE,
                        tournament->entrants[standing->entrant].name);
        past.placings[i].score = (Score){standing->wins, standing->losses, standing->draws};
        past.own_place = standing->entrant == own ? i + 1 : past.own_place;
    }
    profile_keep_tournament(online->profile, &past);
}

// A newcomer is told of the last tournament too. If the room knows it by name as an entrant, its
// profile gets the standings, but it has come for the next one.
void online_follow_tournament(Online *online) {
    const RoomView *view = online_view(online);
    const Tournament *tournament = &view->tournament;
    const bool has_had_part =
        tournament->stage == TOURNAMENT_OVER && (view->is_host || room_view_entrant(view) != NONE);
    // A player gets no news in a match, so the end may be the first that it hears of one.
    online->takes_part |= view->seats != 0 && view->state.pairing != NONE;
    if (tournament->stage == TOURNAMENT_OVER && !online->takes_part) {
        online->tournament_missed = tournament->number;
    }
    if (tournament->stage == TOURNAMENT_RUNNING ||
        (has_had_part && tournament->number != online->tournament_missed)) {
        online->tournament_joined = tournament->number;
    }
    if ((has_had_part || online_has_standings(online)) &&
        online->tournament_kept != tournament->number) {
        online->tournament_kept = tournament->number;
        if (tournament_champion(tournament) != NONE) {
            keep_standings(online);
        }
    }
}
