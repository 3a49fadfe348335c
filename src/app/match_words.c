#include "app/match_words.h"

#include <string.h>

#include "base/text.h"
#include "os/clock.h"

ClockText words_clock(Ticks ticks) {
    return clock_text(ticks / TICKS_PER_SECOND);
}

ClockText words_moment(const Replay *replay, Ticks tick) {
    const SimState *end = replay_end(replay);
    return words_clock(max_i32(tick - (end->tick - end->clock), 0));
}

Message words_date(int64_t seconds) {
    const OsDate date = os_local_date(seconds);
    return message_of("%04d-%02d-%02d %02d:%02d", (int)date.year, (int)date.month, (int)date.day,
                      (int)date.hour, (int)date.minute);
}

static SeatNames names_of(const LogHeader *header) {
    SeatNames names = {.count = header->setup.seat_count};
    for (int32_t seat = 0; seat < names.count; seat++) {
        names.names[seat] = header->players[seat].name;
    }
    return names;
}

PlayerLabel words_seat(const LogHeader *header, int32_t seat) {
    const SeatNames names = names_of(header);
    return seat_label(&names, seat);
}

PlayerLabel words_side(const LogHeader *header, Side side) {
    const SeatNames names = names_of(header);
    return side_label(&names, side);
}

Message words_players(const LogHeader *header, Side near) {
    return message_of("%s v %s", words_side(header, near).text,
                      words_side(header, side_other(near)).text);
}

static const char *ending_text(Ending ending) {
    static const char *const texts[] = {
        [ENDING_NONE] = "",
        [ENDING_KING] = "by a knockout",
        [ENDING_CROWNS] = "on crowns",
        [ENDING_OVERTIME] = "in overtime",
        [ENDING_TIEBREAK] = "on the tiebreak",
        [ENDING_SURRENDER] = "by surrender",
        [ENDING_FORFEIT] = "by forfeit",
        [ENDING_GOAL] = "on towers",
    };
    return texts[ending];
}

Message words_result(const LogHeader *header, Result result, Ending ending) {
    if (result == RESULT_NONE && match_kind_is_taught(header->kind)) {
        return message_of("Practice");
    }
    if (result == RESULT_NONE) {
        return message_of("Unfinished");
    }
    if (result == RESULT_DRAW) {
        return message_of("A draw");
    }
    return message_of("%s won %s",
                      words_side(header, result == RESULT_BLUE ? SIDE_BLUE : SIDE_RED).text,
                      ending_text(ending));
}

const char *words_occasion(const LogHeader *header) {
    static const char *const texts[] = {
        [MATCH_ORDINARY] = "",
        [MATCH_LADDER] = "Ladder",
        [MATCH_PUZZLE] = "Puzzle",
        [MATCH_TUTORIAL] = "Tutorial",
        [MATCH_SANDBOX] = "Sandbox",
        [MATCH_TAKE_OVER] = "Taken over",
        [MATCH_EXPEDITION] = "Expedition",
        [MATCH_EXPEDITION_PUZZLE] = "Expedition",
    };
    if (header->network) {
        return "Network";
    }
    if (log_is_consoles(header)) {
        return "Console";
    }
    int32_t people = 0;
    for (int32_t seat = 0; seat < header->setup.seat_count; seat++) {
        people += header->players[seat].kind == PLAYER_PERSON;
    }
    return people > 1 && header->kind == MATCH_ORDINARY ? "Hotseat" : texts[header->kind];
}

int32_t own_seat(const App *app, const LogHeader *header) {
    for (int32_t seat = 0; seat < header->setup.seat_count; seat++) {
        const LogPlayer *player = &header->players[seat];
        if (header->network ? strcmp(player->name, app_player_name(app)) == 0
                            : player->kind == PLAYER_PERSON) {
            return seat;
        }
    }
    return SIDE_BLUE;
}

Colour side_colour(const App *app, Side side, Side near) {
    return theme_team(side == near, app_view_options(app).colour_blind).light;
}

Colour seat_colour(const App *app, int32_t seat, Side near) {
    const Layout layout = {.near = near, .leads = {SIDE_BLUE, SIDE_RED}};
    return view_seat_colour(&layout, app_view_options(app), seat);
}
