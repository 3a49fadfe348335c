// Records the golden replays and the sample profile into a new folder:
//
//     build/tests/tools/record_golden FOLDER
//
// A released version's files stay in tests/ for good. Add the files of a new format or a new
// behaviour beside them; never replace them to make a test pass.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "match/match.h"
#include "os/folder.h"
#include "profile/library.h"
#include "profile/record.h"
#include "profile/recorder.h"
#include "support/shipped.h"

typedef struct {
    const char *mode;
    const char *arena;
    uint64_t seed;
} Golden;

static const Golden goldens[] = {
    {"royale", "meadow", 1},
    {"triple", "ruins", 2},
    {"draft", "causeway", 3},
    {"advance", "field", 4},
};

// Bots play it, and the header says that blue is a person, as in a player's own match.
static Match *play(Golden golden, Ticks ticks, Error *error) {
    const Rules *rules = shipped_rules();
    LogHeader header = {
        .seed = golden.seed,
        .date = 1798000000 + 3600 * (int64_t)golden.seed,
        .players = {match_bot_player(BOT_HARD), match_bot_player(BOT_EASY)},
    };
    const DealRequest deal = {.mode = rules_find_mode(rules, golden.mode),
                              .arena = golden.arena,
                              .seed = golden.seed,
                              .cheats = true};
    Match *match =
        deck_deal(rules, &deal, &header.setup, error) ? match_create(rules, &header, error) : NULL;
    while (match != NULL && match_state(match)->tick < ticks && match_step(match)) {
    }
    if (match != NULL) {
        match_seat_person(match, 0, "Zoë", error);
    }
    return match;
}

static bool write_golden(const char *folder, Golden golden, Error *error) {
    OsPath path;
    Match *match = play(golden, MAX_MATCH_TICKS, error);
    const bool written =
        match != NULL &&
        os_path_format(&path, error, "%s/golden/format%d-%s" REPLAY_EXTENSION, folder, LOG_VERSION,
                       golden.mode) &&
        os_folder_make(os_path_parent(path.text).text, error) &&
        os_file_replace(path.text, match_log(match)->bytes, match_log(match)->size, error);
    match_destroy(match);
    return written;
}

static bool record(Profile *profile, Golden golden, Ticks ticks, Error *error) {
    Match *match = play(golden, ticks, error);
    if (match == NULL) {
        return false;
    }
    recorder_finish(recorder_start(profile, match_header(match), match_log(match)),
                    match_state(match));
    profile_count_match(profile, match_rules(match), match_header(match), match_state(match), 0);
    match_destroy(match);
    return true;
}

static void make_choices(Profile *profile) {
    Settings *settings = profile_settings(profile);
    snprintf(settings->name, sizeof settings->name, "Zoë");
    settings->music_volume = 35;
    settings->reduce_shake = true;
    settings_remember_address(settings, "192.0.2.7:9051");
    SavedDecks *decks = profile_decks(profile);
    decks->chosen = 2;
    decks->slots[2] = (SavedDeck){.name = "Тяжёлая", .card_count = MAX_DECK};
    const Deck deck = deck_default(shipped_rules(), &shipped_content()->decks,
                                   rules_find_mode(shipped_rules(), "royale"));
    for (int32_t i = 0; i < MAX_DECK; i++) {
        memcpy(decks->slots[2].cards[i], shipped_rules()->cards[deck.cards[i]].id, ID_SIZE);
    }
    profile_reach(profile, "tutorial");
}

static bool write_profile(const char *folder, Error *error) {
    OsPath path;
    Profile *profile =
        os_path_join(&path, folder, "sample", error) ? profile_open(path.text, error) : NULL;
    if (profile == NULL) {
        return false;
    }
    make_choices(profile);
    const bool recorded = record(profile, goldens[0], MAX_MATCH_TICKS, error) &&
                          record(profile, goldens[1], 1000, error);
    Library *library = recorded ? library_open(profile, false) : NULL;
    const bool written = library != NULL && library_count(library) == 2 &&
                         library_rename(library, 1, "First blood", error) &&
                         library_keep(library, 1, true, error) && profile_save(profile);
    library_close(library);
    profile_close(profile);
    return written && os_path_join(&path, path.text, "lock", error) &&
           os_file_remove(path.text, error) == OS_OK;
}

int main(int argc, char **argv) {
    if (argc != 2 || os_file_exists(argv[1])) {
        fputs("usage: record_golden NEW_FOLDER\n", stderr);
        return 2;
    }
    Error error = {"the sample profile could not be written"};
    bool written = write_profile(argv[1], &error);
    for (int32_t i = 0; written && i < COUNT_OF(goldens); i++) {
        written = write_golden(argv[1], goldens[i], &error);
    }
    if (!written) {
        fprintf(stderr, "record_golden: %s\n", error.message);
    }
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
