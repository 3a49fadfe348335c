#include "app/match_words.h"

#include <stdio.h>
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

Words words_date(int64_t seconds) {
    Words words;
    const OsDate date = os_local_date(seconds);
    snprintf(words.text, sizeof words.text, "%04d-%02d-%02d %02d:%02d", (int)date.year,
             (int)date.month, (int)date.day, (int)date.hour, (int)date.minute);
    return words;
}

Words words_players(const LogHeader *header, Side near) {
    Words words;
    snprintf(words.text, sizeof words.text, "%s v %s", header->players[near].name,
             header->players[side_other(near)].name);
    return words;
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
    };
    return texts[ending];
}

Words words_result(const LogHeader *header, Result result, Ending ending) {
    if (result == RESULT_NONE && match_kind_is_taught(header->kind)) {
        return (Words){"Practice"};
    }
    if (result == RESULT_NONE) {
        return (Words){"Unfinished"};
    }
    if (result == RESULT_DRAW) {
        return (Words){"A draw"};
    }
    Words words;
    snprintf(words.text, sizeof words.text, "%s won %s",
             header->players[result == RESULT_BLUE ? SIDE_BLUE : SIDE_RED].name,
             ending_text(ending));
    return words;
}

const char *words_occasion(const LogHeader *header) {
    static const char *const texts[] = {
        [MATCH_ORDINARY] = "",       [MATCH_LADDER] = "Ladder",
        [MATCH_PUZZLE] = "Puzzle",   [MATCH_TUTORIAL] = "Tutorial",
        [MATCH_SANDBOX] = "Sandbox", [MATCH_TAKE_OVER] = "Taken over",
    };
    if (header->network) {
        return "Network";
    }
    if (log_is_consoles(header)) {
        return "Console";
    }
    const bool hotseat = header->players[SIDE_BLUE].kind == PLAYER_PERSON &&
                         header->players[SIDE_RED].kind == PLAYER_PERSON;
    return hotseat && header->kind == MATCH_ORDINARY ? "Hotseat" : texts[header->kind];
}

Side own_side(const App *app, const LogHeader *header) {
    const LogPlayer *blue = &header->players[SIDE_BLUE];
    const LogPlayer *red = &header->players[SIDE_RED];
    if (header->network) {
        const char *name = app_player_name(app);
        return strcmp(red->name, name) == 0 && strcmp(blue->name, name) != 0 ? SIDE_RED : SIDE_BLUE;
    }
    return red->kind == PLAYER_PERSON && blue->kind != PLAYER_PERSON ? SIDE_RED : SIDE_BLUE;
}

Colour side_colour(const App *app, Side side, Side near) {
    return theme_team(side == near, app_view_options(app).colour_blind).light;
}
