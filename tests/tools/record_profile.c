// Writes a profile with something in every file, for tests/release/record:
//
//     build/tests/tools/record_profile NEW_FOLDER
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "expedition/logbook.h"
#include "expedition/pilot.h"
#include "expedition/run_rig.h"
#include "online/desync.h"
#include "os/folder.h"
#include "profile/library.h"
#include "profile/mods.h"
#include "profile/record.h"
#include "profile/recorder.h"
#include "profile/servers.h"
#include "profile/tournaments.h"
#include "support/shipped.h"

typedef struct {
    const char *mode;
    const char *arena;
    uint64_t seed;
} Pairing;

static const Pairing pairings[] = {
    {"royale", "meadow", 1},
    {"triple", "ruins", 2},
    {"teams", "courtyard", 3},
};

// Bots play it, and the header says that blue is a person, as in a player's own match.
static Match *play(Pairing pairing, Ticks ticks, Error *error) {
    const Rules *rules = shipped_rules();
    LogHeader header = {
        .seed = pairing.seed,
        .date = 1798000000 + 3600 * (int64_t)pairing.seed,
        .players = {match_bot_player(BOT_HARD), match_bot_player(BOT_EASY),
                    match_bot_player(BOT_HARD), match_bot_player(BOT_EASY)},
    };
    const DealRequest deal = {.mode = rules_find_mode(rules, pairing.mode),
                              .arena = pairing.arena,
                              .seed = pairing.seed,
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

// As if a tower had lost a point of health on this machine alone.
static bool write_desync(const char *folder, Error *error) {
    OsPath path;
    Match *match = play(pairings[0], 200, error);
    if (match == NULL) {
        return false;
    }
    SimState *state = (SimState *)(uintptr_t)match_state(match); // NOLINT
    state->armies[SIDE_RED].units[0].health--;
    const bool written = os_path_join(&path, folder, "desync-1798200000-blue.state", error) &&
                         desync_save(path.text, match, 198, error);
    match_destroy(match);
    return written;
}

static bool record(Profile *profile, Pairing pairing, Ticks ticks, Error *error) {
    Match *match = play(pairing, ticks, error);
    if (match == NULL) {
        return false;
    }
    recorder_finish(recorder_start(profile, match_header(match), match_log(match)),
                    match_state(match));
    profile_count_match(profile, match_rules(match), match_header(match), match_state(match), 0);
    match_destroy(match);
    return true;
}

// As if its four bots had been people on the network.
static bool count_teams(Profile *profile, Error *error) {
    static const char *const names[MAX_SEATS] = {"Zoë", "Ada", "Bo", "Çelik"};
    Match *match = play(pairings[2], MAX_MATCH_TICKS, error);
    if (match == NULL) {
        return false;
    }
    LogHeader header = *match_header(match);
    header.network = true;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        header.players[seat].kind = PLAYER_PEER;
        snprintf(header.players[seat].name, PLAYER_NAME_SIZE, "%s", names[seat]);
    }
    profile_count_match(profile, match_rules(match), &header, match_state(match), 0);
    match_destroy(match);
    return true;
}

static void keep_tournament(Profile *profile) {
    const PastTournament tournament = {
        .date = 1798100000,
        .number = 2,
        .format = "Round robin",
        .best_of = 3,
        .own_place = 2,
        .count = 3,
        .placings = {{"Ada", {2, 0, 0}}, {"Zoë", {0, 1, 1}}, {"Bo", {0, 1, 1}}}};
    profile_keep_tournament(profile, &tournament);
}

static bool turn_on_a_mod(Profile *profile, Error *error) {
    Faults faults = {0};
    ModId id;
    Mod *mod = mod_open("mods/kaboom", false, &faults);
    const bool on = faults_pass(&faults, error) &&
                    profile_install_mod(profile, mod, IF_TAKEN_STOP, &id, error) == INSTALL_DONE &&
                    mod_choice_add(profile_mod_choice(profile), id.text);
    mod_release(mod);
    return on;
}

static void make_choices(Profile *profile) {
    Settings *settings = profile_settings(profile);
    snprintf(settings->name, sizeof settings->name, "Zoë");
    settings->music_volume = 35;
    settings->master_volume = 60;
    settings->effects_volume = 90;
    settings->reduce_shake = true;
    settings->reduce_flashing = true;
    settings->snap_glyphs = true;
    settings->mute_emotes = true;
    settings->input_delay = 6;
    settings->allow_spectators = false;
    snprintf(settings->mode, sizeof settings->mode, "triple");
    snprintf(settings->arena, sizeof settings->arena, "ruins");
    snprintf(settings->bot_level, sizeof settings->bot_level, "hard");
    settings->name_asked = true;
    snprintf(settings->second_name, sizeof settings->second_name, "Åke");
    settings->teams_opposed = true;
    settings->teams[2] = (SeatChoice){.level = "master"};
    settings_bind(settings, "emote", "R");
    settings_bind(settings, "ability", "F");
    servers_remember(profile_servers(profile), "games.example.org:9060");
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
    profile_reach(profile, "ladder.pip");
    profile_reach(profile, "puzzle.detour");
}

static bool leave_in_battle(Profile *profile, Logbook *logbook, Error *error) {
    OsPath replay;
    Match *match = logbook_fight(logbook, SLOT_ORDINARY, "Zoë", &replay, error);
    if (match == NULL) {
        return false;
    }
    Recorder *recorder =
        recorder_resume(profile, match_header(match), match_log(match), replay.text);
    while (match_state(match)->tick < 600 && match_step(match)) {
    }
    recorder_finish(recorder, match_state(match));
    match_destroy(match);
    return true;
}

// A run in its first battle, and one of the day that was given up.
static bool set_out(Profile *profile, Error *error) {
    enum {
        DAY = 20818
    };
    const Expedition *book = shipped_expedition();
    Logbook *logbook = logbook_open(profile, book, error);
    const bool begun =
        logbook != NULL && logbook_begin(logbook, 0, 0, 1, error) &&
        logbook_go(logbook, SLOT_ORDINARY, pilot_lane(book, logbook_run(logbook, SLOT_ORDINARY))) &&
        leave_in_battle(profile, logbook, error) && logbook_begin_day(logbook, DAY, error) &&
        logbook_give_up(logbook, SLOT_DAILY);
    logbook_close(logbook);
    OsPath lock;
    return begun && os_path_join(&lock, profile_folder(profile), "expedition.lock", error) &&
           os_file_remove(lock.text, error) == OS_OK;
}

static bool write_profile(const char *folder, Error *error) {
    OsPath path;
    Profile *profile = profile_open(folder, error);
    if (profile == NULL) {
        return false;
    }
    make_choices(profile);
    keep_tournament(profile);
    const bool recorded = record(profile, pairings[0], MAX_MATCH_TICKS, error) &&
                          record(profile, pairings[1], 1000, error) &&
                          count_teams(profile, error) && turn_on_a_mod(profile, error);
    Library *library = recorded ? library_open(profile, LIBRARY_ALL) : NULL;
    const bool written = library != NULL && library_count(library) == 2 &&
                         library_rename(library, 1, "First blood", error) &&
                         library_keep(library, 1, true, error) && profile_save(profile) &&
                         set_out(profile, error);
    library_close(library);
    profile_close(profile);
    return written && os_path_join(&path, folder, "lock", error) &&
           os_file_remove(path.text, error) == OS_OK;
}

int main(int argc, char **argv) {
    if (argc != 2 || os_file_exists(argv[1])) {
        fputs("usage: record_profile NEW_FOLDER\n", stderr);
        return 2;
    }
    Error error = {"the profile could not be written"};
    const bool written = write_profile(argv[1], &error) && write_desync(argv[1], &error);
    if (!written) {
        fprintf(stderr, "record_profile: %s\n", error.message);
    }
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
