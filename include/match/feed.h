// The seam through which the network runs a match. With a feed set, submitted commands (a bot's
// too) leave through it, the feed gives each tick's commands, and the match cannot be paused.
#ifndef MATCH_FEED_H
#define MATCH_FEED_H

#include "match/match.h"

typedef struct {
    Percent speed; // of the clock
    Ticks late;    // to be run now, whatever the clock says
} FeedPace;

// Any function may be NULL. Without `send` every command is refused.
typedef struct {
    void *context;
    // Takes a command that passed match_check. False refuses it as REFUSAL_TOO_MANY.
    bool (*send)(void *context, const Command *command);
    // Fills the list with the commands that were sent from this machine and have not run.
    void (*pending)(void *context, CommandList *commands);

    // These three are for match_advance, which does nothing without them.
    FeedPace (*pace)(void *context);
    bool (*next)(void *context, CommandList *commands); // false while they are not known
    void (*ran)(void *context);
} MatchFeed;

// Copies the feed.
void match_set_feed(Match *match, const MatchFeed *feed);

// Lets each bot and program submit what it wants to. A feed asks before each tick but those of a
// catch-up.
void match_ask_bots(Match *match);

// For a feed without a clock: runs and logs one tick, and tells the observer.
void match_run_tick(Match *match, const CommandList *commands);

#endif
