// The seam through which the network runs a match. With a feed set, submitted commands (a bot's
// too) leave through it, match_advance and match_step do nothing, and the feed's owner decides
// when each tick runs and with which commands.
#ifndef MATCH_FEED_H
#define MATCH_FEED_H

#include "match/match.h"

typedef struct {
    void *context;
    // Takes a command that passed match_check. False refuses it as REFUSAL_TOO_MANY.
    bool (*send)(void *context, const Command *command);
    // Fills the list with the commands that were sent from this machine and have not run.
    void (*pending)(void *context, CommandList *commands);
} MatchFeed;

// Copies the feed. A spectator's has neither function, and every command is refused.
void match_set_feed(Match *match, const MatchFeed *feed);

// Runs and logs one tick, tells the observer, and then lets the seated bots think and submit.
void match_run_tick(Match *match, const CommandList *commands);

// What match_fraction is to answer.
void match_set_fraction(Match *match, float fraction);

#endif
