// A player's expeditions, in the profile: the ordinary run, today's run, what has been opened and
// the runs of the past. Each step is saved before its call returns. A save that fails warns and
// is tried again, as the profile's others are.
#ifndef EXPEDITION_LOGBOOK_H
#define EXPEDITION_LOGBOOK_H

#include "expedition/fight.h"
#include "profile/profile.h"

enum {
    MAX_PAST_RUNS = 30
};

// The two do not disturb each other.
typedef enum {
    SLOT_ORDINARY,
    SLOT_DAILY,
    SLOT_COUNT,
} RunSlot;

typedef struct {
    int64_t date; // of its end, in seconds since 1970
    int32_t day;  // as a Run's
    int32_t level;
    bool won;
    int32_t battles_won;
    char start[TITLE_SIZE];    // its name
    char standing[ABOUT_SIZE]; // as run_standing gave it
    int32_t card_count, relic_count;
    char cards[MAX_DECK][ID_SIZE]; // today's data may lack some of these
    char relics[MAX_RUN_RELICS][ID_SIZE];
} PastRun;

typedef struct {
    int32_t runs, wins;
    int32_t levels_won; // the highest level that has been won, from 1
    int32_t last_day;   // on which today's run was begun
    int32_t streak;     // days in a row, up to that one
    int32_t best_streak;
    int32_t past_count;
    PastRun past[MAX_PAST_RUNS]; // the latest first
} Career;

// For the title: needs no Expedition, takes no lock and changes nothing.
typedef struct {
    bool under_way[SLOT_COUNT];
    bool day_is_open; // today's run has not been begun
    int32_t streak;
} Glance;

Glance logbook_glance(const Profile *profile, int32_t day);

typedef struct Logbook Logbook;

// NULL if another copy of the game has it open, or its file is from a newer version or cannot be
// read. A battle that had ended when the game last stopped is counted now. `profile` and `book`
// must outlive it.
Logbook *logbook_open(Profile *profile, const Expedition *book, Error *error);
void logbook_close(Logbook *logbook); // may be NULL

// These pointers stay the same. A run that is over stays in its slot until the next begins.
const Run *logbook_run(const Logbook *logbook, RunSlot slot);
const Career *logbook_career(const Logbook *logbook);

// False, with a sentence for the player, if the slot's run cannot go on with the present data or
// mods. It is kept as it is, and only logbook_give_up works on it.
bool logbook_can_play(const Logbook *logbook, RunSlot slot, Error *error);

// What is still to be done to open it, such as "Win a run", or empty if it is open.
Message logbook_start_lock(const Logbook *logbook, int32_t start);
Message logbook_level_lock(const Logbook *logbook, int32_t level);

// What the slot's won run has just opened, as a sentence; may be empty.
Message logbook_opened(const Logbook *logbook, RunSlot slot);

// An ordinary run. Refused while one is under way, and for what is not open.
bool logbook_begin(Logbook *logbook, int32_t start, int32_t level, uint64_t seed, Error *error);

// The date on the player's own calendar, in days since 1970.
int32_t expedition_day(int64_t wall_seconds);

// The same for everyone: the first level, and each starting deck in turn, open or not.
RunRequest expedition_day_request(const Expedition *book, int32_t day);

// Whether that day's run can be begun: not after its one try, nor while an earlier day's is under
// way, nor with mods that change the rules.
bool logbook_can_begin_day(const Logbook *logbook, int32_t day, Error *error);
bool logbook_begin_day(Logbook *logbook, int32_t day, Error *error);

// The streak that is alive on that day, or 0.
int32_t logbook_streak(const Logbook *logbook, int32_t day);

// As those of expedition/run.h.
bool logbook_go(Logbook *logbook, RunSlot slot, int32_t lane);
bool logbook_take(Logbook *logbook, RunSlot slot, int32_t offer, int32_t held);
bool logbook_leave(Logbook *logbook, RunSlot slot);
bool logbook_give_up(Logbook *logbook, RunSlot slot);

// At RUN_AT_BATTLE: a new match, or the one under way from its log. Its file is on disk and the run
// knows it, so pass `replay` to runner_start. NULL if either cannot be written, since the battle
// could then be tried twice. NULL too if the log of one under way is gone or damaged: the player
// can put it back, or call logbook_concede.
Match *logbook_fight(Logbook *logbook, RunSlot slot, const char *player, OsPath *replay,
                     Error *error);

// Counts the match if it is the one under way and is decided. Returns false otherwise, so a second
// call does nothing.
bool logbook_end_fight(Logbook *logbook, RunSlot slot, const Match *match);

// Fails the puzzle, or yields the battle and with it the run.
bool logbook_concede(Logbook *logbook, RunSlot slot);

#endif
