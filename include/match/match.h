// One running match: the one path for hotseat, bots, the console, the sandbox, the tutorial, a
// replay taken over, network play and spectating. It owns its rules, state, events, bots and log.
// It touches no file and no clock: profile/recorder.h puts the log on disk.
#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

#include "match/seating.h"
#include "replay/log.h"
#include "sim/history.h"

typedef struct Match Match;

// "Hard bot" and its level, for a header.
LogPlayer match_bot_player(BotLevel level);

// Copies `rules`, and refuses slow ones. Seats a bot for each PLAYER_BOT of the header. Give an
// offline match `setup.cheats`, so that the console's `put` works in it.
Match *match_create(const Rules *rules, const LogHeader *header, Error *error);

// For one that may be saved or shown: its log carries `looks`, from content_looks or from
// pack_make_looks, and so does every match that is made from it.
Match *match_create_with_looks(const Rules *rules, PackBytes looks, const LogHeader *header,
                               Error *error);
PackBytes match_looks(const Match *match); // good until the match next changes

// Goes on from a log's last whole record, by the log's own rules; a header alone gives tick 0.
// Refuses a log that is damaged or does not reach its hashes.
Match *match_open(const uint8_t *bytes, size_t size, Error *error);

// The same deal from tick 0, offline, with the bots that are seated. Refuses a secret match.
Match *match_restart(const Match *match, Error *error);

void match_destroy(Match *match); // may be NULL

// These pointers stay the same for the match's life.
const Rules *match_rules(const Match *match);
const Mode *match_mode(const Match *match);
const LogHeader *match_header(const Match *match);
const SimState *match_state(const Match *match);
const History *match_history(const Match *match);
const MatchLog *match_log(const Match *match);

bool match_is_over(const Match *match);

// The different cards that a seat has played so far, in the order of their first plays.
const int32_t *match_cards_played(const Match *match, int32_t seat, int32_t *count);

// True once a cheat has been logged or noted. Such a match counts for no record and no progress.
bool match_has_cheated(const Match *match);

// For a cheat that is no command of its own. It goes into the log's header, and so outlasts saving,
// a rewind and a restart.
bool match_note_cheat(Match *match, Error *error);

// log_is_secret, for a match that was opened from a log.
bool match_is_secret(const Match *match);

// Writes the log, up to the present tick exactly, into memory that the caller frees. NULL when
// memory runs out.
uint8_t *match_export(const Match *match, size_t *size);

// Who plays a seat. A seat without a bot takes whatever is submitted for it. Offline, the log's
// header follows the change, so that a saved match goes on with the same players.
bool match_seat_bot(Match *match, int32_t seat, BotLevel level, Error *error);
bool match_seat_person(Match *match, int32_t seat, const char *name, Error *error);
bool match_seat_has_bot(const Match *match, int32_t seat); // or a program
const Seating *match_seating(const Match *match);

// A player that the match knows only by these calls; console/player.h makes one of a process. A log
// says only that a program had the seat, and a match made from this one gives it to a normal bot.
typedef struct {
    void *context;
    void (*think)(void *context, Match *match, int32_t seat); // before each tick; it may submit
    void (*finish)(void *context);                            // the match is over; may be NULL
    void (*destroy)(void *context);                           // it has lost the seat
} SeatProgram;

// The match destroys the program, also when this fails.
bool match_seat_program(Match *match, int32_t seat, const SeatProgram *program, Error *error);

// True while a bot has a seat that the log gives to a program.
bool match_has_stand_in(const Match *match);

// Ticks that pass before a submitted command runs: the network's input delay, and 0 offline.
Ticks match_delay(const Match *match);

// A screen sets its own people's aims, and the network those of their team-mates elsewhere.
void match_set_aim(Match *match, int32_t seat, SeatAim aim);
SeatAim match_aim(const Match *match, int32_t seat);

// Who would have the seat in another match at this machine. A network peer becomes a person.
LogPlayer match_offline_player(const Match *match, int32_t seat);

// What the simulation would say to this command, after those that are pending.
Refusal match_check(Match *match, const Command *command);

// Checks it so, and unless it is refused sends it on its way: offline, to the next tick.
Refusal match_submit(Match *match, const Command *command);

// A seat's commands that were submitted and have not run, oldest first: for placement markers.
void match_pending(const Match *match, int32_t seat, CommandList *pending);

// What those commands come to, if none is refused on its way.
typedef struct {
    CommandList pending;
    int32_t cards[MAX_TICK_COMMANDS]; // that each brings down, or NONE
    int32_t costs[MAX_TICK_COMMANDS]; // of each, in whole points
    int32_t reserved;                 // thousandths of elixir that they will spend
    bool ability;                     // is among them
    Seat seat; // the present one, but that an echo repeats the last of those cards
} Outlook;

void match_outlook(const Match *match, int32_t seat, Outlook *outlook);

// Called after every tick that is played, for the view and the sound. `events` is NULL after a
// rewind, when the state has jumped. One observer at a time; NULL for none.
typedef void MatchObserver(void *context, const SimState *state, const EventList *events);
void match_observe(Match *match, MatchObserver *observer, void *context);

// Time. A fed match (match/feed.h) is advanced and rewound by its feed's owner alone.

// Runs the whole ticks that are due at `now_us`, a time from any steady clock, and returns how
// many. After a long gap it runs a few and lets the rest go, as if it had been paused.
int32_t match_advance(Match *match, int64_t now_us);

// For the observer, when ticks are slow: this match_advance lets go of the rest that are due. A
// fed match has to keep up with other machines, and does not.
void match_yield(Match *match);

// How far the clock is between the last tick and the next, from 0 to 1, for drawing.
float match_fraction(const Match *match);

// Stops match_advance. Commands are still taken, and match_step still runs.
void match_pause(Match *match, bool paused);
bool match_is_paused(const Match *match);

// Runs one tick now. Returns false when the match is over or is fed.
bool match_step(Match *match);

// Goes back to an earlier tick and forgets what came after, pending commands too.
void match_rewind(Match *match, Ticks tick);

// The same a tick at a time, if it can start. The match stays as it is until the finish, so one may
// give up before that; but nothing may be submitted, checked or run in between.
bool match_rewind_start(Match *match, Ticks tick);
bool match_rewind_step(Match *match); // false when no tick is left
Percent match_rewind_progress(const Match *match);
void match_rewind_finish(Match *match);

#endif
