// What the files of a Match share.
#ifndef MATCH_INTERNAL_H
#define MATCH_INTERNAL_H

#include "match/clock.h"
#include "match/feed.h"
#include "match/snapshots.h"
#include "replay/keyframes.h"

// The different cards that a seat has played, in the order of their first plays.
typedef struct {
    int32_t count;
    int32_t cards[MAX_CARDS];
    Ticks ticks[MAX_CARDS];
} FirstPlays;

typedef struct {
    Ticks from, to;
    LogReader reader;
} Rewind;

typedef struct MatchSnapshot MatchSnapshot;

struct MatchSnapshot {
    MatchSnapshot *next;
    char name[MAX_SNAPSHOT_NAME + 1];
    LogHeader header;
    SimState state;
    FirstPlays first_plays[MAX_SEATS];
    History history;
    MatchLog log;
    Ticks first_cheat;
    Seating seating;
    CommandList queue;
    // A memory fits only the bot that it came from, which is therefore kept even if it is unseated.
    Bot *bots[MAX_SEATS];
    BotMemory *memories[MAX_SEATS];
};

struct Match {
    Rules rules;
    LogHeader header;
    SimState state;
    SimState scratch; // for match_check, and a rewind under way
    EventList events;
    EventList unheard; // of a step whose caller wants no events
    FirstPlays first_plays[MAX_SEATS];
    History history;
    MatchLog log;
    Keyframes keyframes; // made by the first rewind, for the next ones
    Rewind rewind;
    MatchSnapshot *snapshots; // a list
    Ticks first_cheat;        // the step that held it, counted from 1; 0 for none

    Seating seating;
    SeatAim aims[MAX_SEATS];
    Bot *bots[MAX_SEATS];
    SeatProgram programs[MAX_SEATS];
    CommandList queue; // for the next tick, offline
    bool fed;
    MatchFeed feed;

    TickClock clock;
    float fraction;
    bool paused;
    bool yielding;
    MatchObserver *observer;
    void *observer_context;
};

// Steps and logs, and does nothing else. `events` may be NULL.
void match_apply(Match *match, const CommandList *commands, EventList *events);

// Seats the bots that the header names, afresh.
bool match_seat_header_bots(Match *match, Error *error);

// Destroys the seat's bot or program.
void match_vacate(Match *match, int32_t seat);

// Destroys a bot that had this seat, unless it still has or a snapshot needs it.
void match_release_bot(Match *match, int32_t seat, Bot *bot);
void match_forget_snapshots(Match *match);

// The state has been replaced by another.
void match_tell_of_jump(Match *match);

// Tells the programs that the match is over.
void match_finish_programs(Match *match);

bool match_command_is_cheat(const Command *command);

#endif
