// The commands that start a match, store it and fill its seats.
#include <stdlib.h>
#include <string.h>

#include "match/snapshots.h"
#include "os/clock.h"
#include "os/file.h"
#include "request.h"

typedef enum {
    OPTION_SEED = MAX_SEATS, // after each seat's deck
    OPTION_SHUFFLE,
    OPTION_ARENA,
    OPTION_PICKS,
    OPTION_COUNT,
} NewOption;

static const char *const setting_names[OPTION_COUNT] = {
    "blue=", "red=", "blue2=", "red2=", "seed=", "shuffle=", "arena=", "picks="};

static bool sort_setting(const char *word, const char *values[OPTION_COUNT], Error *error) {
    char name[ID_SIZE];
    (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    Nearest nearest = nearest_to(name);
    for (int32_t i = 0; i < OPTION_COUNT; i++) {
        if (text_starts_with(word, setting_names[i])) {
            const bool repeated = values[i] != NULL;
            values[i] = word + strlen(setting_names[i]);
            return (!repeated && values[i][0] != '\0') ||
                   error_set(error, "%s needs exactly one value", setting_names[i]);
        }
        nearest_offer(&nearest, setting_names[i]);
    }
    return error_set(error, "unknown setting '%.60s'%s", word, nearest_hint(&nearest));
}

// Sets `*is` when the value is `word`.
static bool read_switch(const char *value, const char *word, bool *is, Error *error) {
    if (value == NULL) {
        return true;
    }
    *is = text_equal_ignoring_case(value, word);
    return text_equal_ignoring_case(value, "on") || text_equal_ignoring_case(value, "off") ||
           error_set(error, "expected on or off, not '%.60s'", value);
}

static bool read_decks(Request *request, const char *const values[OPTION_COUNT],
                       DealRequest *deal) {
    const Content *content = request->console->content;
    const Mode *mode = &content->rules.modes[deal->mode];
    const bool takes_decks =
        mode->deal == DEAL_OWN || (mode->deal == DEAL_DRAFT && deal->skip_draft);
    bool unused = false;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (values[seat] == NULL) {
            continue;
        }
        if (seat >= mode->seats) {
            return error_set(&request->error, "%s has no seat %s", mode->name, seat_name(seat));
        }
        unused = !takes_decks;
        if (takes_decks && !deck_parse(&content->rules, &content->decks, deal->mode, values[seat],
                                       &deal->decks[seat], &request->error)) {
            return error_set(&request->error, "%s's deck: %s", seat_name(seat),
                             request->error.message);
        }
    }
    if (unused) {
        json_string(request->answer, "note",
                    "this mode deals its own cards, so the decks given are not used");
    }
    return true;
}

static bool read_deal(Request *request, DealRequest *deal) {
    Error *error = &request->error;
    if (!rules_parse_mode(&request->console->content->rules, request->arguments[0], &deal->mode,
                          error)) {
        return false;
    }
    const char *values[OPTION_COUNT] = {NULL};
    for (int32_t i = 1; i < request->count; i++) {
        if (!sort_setting(request->arguments[i], values, error)) {
            return false;
        }
    }
    if (values[OPTION_SEED] != NULL && !text_to_u64(values[OPTION_SEED], &deal->seed)) {
        return error_set(error, "a seed is a whole number from 0 to 2^64 - 1, not '%.60s'",
                         values[OPTION_SEED]);
    }
    deal->arena = values[OPTION_ARENA];
    return read_switch(values[OPTION_SHUFFLE], "off", &deal->unshuffled, error) &&
           read_switch(values[OPTION_PICKS], "off", &deal->skip_draft, error) &&
           read_decks(request, values, deal);
}

bool console_new(Request *request) {
    const Rules *rules = &request->console->content->rules;
    DealRequest deal = {.skip_draft = true, .cheats = true};
    LogHeader header = {.date = os_wall_seconds()};
    if (!read_deal(request, &deal) || !deck_deal(rules, &deal, &header.setup, &request->error)) {
        return false;
    }
    header.seed = deal.seed;
    for (int32_t seat = 0; seat < header.setup.seat_count; seat++) {
        header.players[seat] = log_player(PLAYER_PERSON, seat_plain_name(seat), NULL);
    }
    const PackBytes looks = content_looks(request->console->content);
    return console_adopt(request, match_create_with_looks(rules, looks, &header, &request->error));
}

// A new match, where a rewind would do, so that the bots start afresh too.
bool console_reset(Request *request) {
    return console_adopt(request, match_restart(request->console->match, &request->error));
}

bool console_mark(Request *request) {
    Match *match = request->console->match;
    if (!match_snapshot_take(match, request->arguments[0], &request->error)) {
        return false;
    }
    console_add_progress(request->answer, match_state(match));
    return true;
}

bool console_back(Request *request) {
    Match *match = request->console->match;
    if (!match_snapshot_restore(match, request->arguments[0], &request->error) ||
        !console_note_jump(match, &request->error)) {
        return false;
    }
    console_add_progress(request->answer, match_state(match));
    return true;
}

// A slip of the name must not replace a file that is no replay. All logs start alike.
static bool may_replace(const char *path, const uint8_t *log, Error *error) {
    uint8_t start[4];
    size_t size = 0;
    if (os_file_read_part(path, 0, start, sizeof start, &size, NULL) != OS_OK ||
        memcmp(start, log, size) == 0) {
        return true;
    }
    return error_set(error, "%s is already there and is not a replay", path);
}

bool console_save(Request *request) {
    const Match *match = request->console->match;
    const char *path = request->arguments[0];
    size_t size = 0;
    uint8_t *bytes = match_export(match, &size);
    if (bytes == NULL) {
        return error_set(&request->error, "out of memory");
    }
    const bool saved = may_replace(path, bytes, &request->error) &&
                       os_file_replace(path, bytes, size, &request->error);
    free(bytes);
    if (saved) {
        console_add_progress(request->answer, match_state(match));
        json_unsigned(request->answer, "bytes", size);
    }
    return saved;
}

bool console_bot(Request *request) {
    Match *match = request->console->match;
    const char *name = request->arguments[1];
    int32_t seat = 0;
    BotLevel level = BOT_NORMAL;
    if (!request_seat(request, &seat)) {
        return false;
    }
    if (text_equal_ignoring_case(name, "off")) {
        return !match_seat_has_bot(match, seat) ||
               (match_note_cheat(match, &request->error) &&
                match_seat_person(match, seat, seat_plain_name(seat), &request->error));
    }
    if (!bot_level_parse(name, &level)) {
        return error_set(&request->error,
                         "a level is random, easy, normal, hard or master, not '%.60s'", name);
    }
    return match_note_cheat(match, &request->error) &&
           match_seat_bot(match, seat, level, &request->error);
}
