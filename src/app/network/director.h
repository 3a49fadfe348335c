// Chooses the table for a big screen: a final before all else, then a tournament's matches and
// people's, the closer and the later the better. It keeps to its choice unless another is much
// better.
#ifndef APP_NETWORK_DIRECTOR_H
#define APP_NETWORK_DIRECTOR_H

#include "match/match.h"
#include "net/room_view.h"

enum {
    DIRECTOR_STAYS_MS = 30000, // at the least, with a match that goes on
    DIRECTOR_ENDGAME_SECONDS = 30,
};

// Starts as {0}.
typedef struct {
    bool has_chosen;
    int32_t table;
    int32_t match_number;
    int64_t since_ms;
} Director;

// Whether the match that it chose is still being played.
bool director_is_on_air(const Director *director, const RoomView *view);

// NONE when no match is being played. `shown` is the chosen one, which is not left in its last half
// minute or in overtime; it may be NULL.
int32_t director_choose(Director *director, const RoomView *view, const Match *shown,
                        int64_t now_ms);

#endif
