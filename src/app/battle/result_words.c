// Who won a battle and how, in words.
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"
#include "profile/record.h"
#include "screen.h"

Result result_of(const Battle *battle) {
    return battle->status->has_result ? match_state(battle->match)->result
                                      : battle_room_report(battle)->result;
}

static Side winner_of(const Battle *battle) {
    return result_of(battle) == RESULT_RED ? SIDE_RED : SIDE_BLUE;
}

Cue result_cue(const Battle *battle) {
    if (battle->overlay.ended) {
        return battle->overlay.won ? CUE_VICTORY : CUE_DEFEAT;
    }
    if (result_of(battle) == RESULT_DRAW || result_of(battle) == RESULT_NONE) {
        return CUE_DRAW;
    }
    return battle_has_own_side(battle) && winner_of(battle) != battle->display.near ? CUE_DEFEAT
                                                                                    : CUE_VICTORY;
}

static Message word_forfeit(const Battle *battle) {
    const int32_t seat = battle->status->forfeiter;
    const PlayerLabel name = battle_seat_name(battle, seat);
    const bool teams = layout_has_teams(&battle->controls.layout);
    if (battle->controls.hands[seat].active) {
        return message_of("You were away for too long, so %s forfeited.",
                          teams ? "your side" : "you");
    }
    if (!teams) {
        return message_of("%s left the match, and forfeits.", name.text);
    }
    const bool is_ours = battle_has_own_side(battle) && seat_side(seat) == battle->display.near;
    return message_of("%s left the match, so %s side forfeits.", name.text,
                      is_ours ? "your" : "their");
}

static void word_ending(const Battle *battle, char *text, size_t capacity) {
    const SimState *state = match_state(battle->match);
    const bool has_princesses = match_rules(battle->match)->arenas[state->arena].tower_count > 1;
    const PlayerLabel winner = battle_side_name(battle, winner_of(battle));
    const PlayerLabel loser = battle_side_name(battle, side_other(winner_of(battle)));
    const int32_t seconds = state->clock / TICKS_PER_SECOND;
    if (!battle->status->has_result) {
        snprintf(text, capacity,
                 "The host's limit stopped the match at tick %d, so the crowns decide.",
                 (int)state->tick);
    } else if (state->result == RESULT_DRAW) {
        snprintf(text, capacity, "Exactly level.");
    } else if (state->ending == ENDING_SURRENDER) {
        snprintf(text, capacity, "%s surrendered.", loser.text);
    } else if (battle->status->forfeiter != NONE) {
        utf8_copy_clean(text, capacity, word_forfeit(battle).text);
    } else if (state->ending == ENDING_CROWNS) {
        snprintf(text, capacity, "%s had more crowns at the whistle.", winner.text);
    } else if (state->ending == ENDING_TIEBREAK) {
        snprintf(text, capacity, "Time ran out, and %s had the weakest tower.", loser.text);
    } else {
        const char *king = has_princesses ? "the king" : "the base";
        snprintf(text, capacity, "%s felled %s after %s.", winner.text,
                 state->ending == ENDING_KING ? king : "the deciding tower",
                 clock_text(seconds).text);
    }
}

static void word_no_result(const Battle *battle, const RoomReport *room, ResultWords *words) {
    const Message *why = &battle->status->no_result;
    snprintf(words->title, sizeof words->title, "NO RESULT");
    if (why->text[0] == '\0') {
        snprintf(words->detail, sizeof words->detail,
                 "The match was stopped at tick %d, as a player had asked.",
                 (int)match_state(battle->match)->tick);
    } else {
        snprintf(words->detail, sizeof words->detail, "%s%s%s", why->text,
                 room->details.text[0] != '\0' ? "\n" : "", room->details.text);
    }
}

static void word_tally(const Battle *battle, const RoomReport *room, char *text, size_t capacity) {
    const Side near = battle->display.near;
    const Tally *tally =
        profile_tally_against(battle->app->profile, match_header(battle->match), side_other(near));
    if (room->score.text[0] != '\0') {
        utf8_copy_clean(text, capacity, room->score.text);
    } else if (match_has_cheated(battle->match) && battle->request.script.fill_overlay == NULL) {
        snprintf(text, capacity, "Not counted: the console was used.");
    } else if (battle_has_own_side(battle) && !battle->overlay.ended && tally != NULL) {
        snprintf(text, capacity, "Against %s: %d won, %d lost",
                 layout_has_teams(&battle->controls.layout) ? "these two" : "this opponent",
                 tally->wins, tally->losses);
    }
}

// In capitals, unless a name has a letter whose capital the game does not know.
static Message word_winner(const Battle *battle) {
    const PlayerLabel winner = battle_side_name(battle, winner_of(battle));
    Message title = message_of("%s %s", winner.text,
                               layout_has_teams(&battle->controls.layout) ? "win" : "wins");
    const bool is_ascii = (size_t)utf8_length(title.text) == strlen(title.text);
    for (char *letter = title.text; is_ascii && *letter != '\0'; letter++) {
        *letter = text_upper(*letter);
    }
    return title;
}

ResultWords result_words(const Battle *battle, const RoomReport *room) {
    const ScriptOverlay *overlay = &battle->overlay;
    const Cue cue = result_cue(battle);
    const char *title = cue == CUE_VICTORY ? "VICTORY" : cue == CUE_DEFEAT ? "DEFEAT" : "DRAW";
    const Message winner = word_winner(battle);
    if (cue == CUE_VICTORY && !battle_has_own_side(battle)) {
        title = winner.text;
    }
    ResultWords words = {0};
    utf8_copy_clean(words.title, sizeof words.title,
                    overlay->title[0] != '\0' ? overlay->title : title);
    memcpy(words.detail, overlay->detail, sizeof overlay->detail);
    if (words.detail[0] == '\0' && result_of(battle) != RESULT_NONE) {
        word_ending(battle, words.detail, sizeof words.detail);
    } else if (result_of(battle) == RESULT_NONE && !overlay->ended) {
        word_no_result(battle, room, &words);
    }
    word_tally(battle, room, words.tally, sizeof words.tally);
    return words;
}
