// Slows down the guessing of a password. A machine has three free tries; after that each wrong one
// doubles its wait, from one second to a minute.
#ifndef NET_GUESSES_H
#define NET_GUESSES_H

#include "handshake.h"

enum {
    GUESSERS_KEPT = 64
};

typedef struct {
    uint64_t machine;
    int32_t wrong; // 0 for a free place
    int64_t last_us;
    Proof last;
} Guesser;

// Starts as {0}.
typedef struct {
    Guesser guessers[GUESSERS_KEPT];
} Guesses;

// A guess that comes too soon is not looked at. One that is sent again counts once.
JoinAnswer guesses_judge(Guesses *guesses, uint64_t machine, const ReceivedJoin *join,
                         const PasswordKey *password, const NetTime *time);

#endif
