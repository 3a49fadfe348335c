#include "guesses.h"

#include <string.h>

enum {
    FREE_GUESSES = 3,
    LONGEST_WAIT_MS = 60000,
    FORGIVEN_AFTER_MS = 10 * 60000,
};

// With every place taken, further machines share one, so that many addresses gain nothing.
static Guesser *find(Guesses *guesses, uint64_t machine, const NetTime *time) {
    Guesser *free_place = NULL;
    for (int32_t i = 0; i < GUESSERS_KEPT; i++) {
        Guesser *guesser = &guesses->guessers[i];
        if (guesser->wrong > 0 && ms_since(time, guesser->last_us) > FORGIVEN_AFTER_MS) {
            guesser->wrong = 0;
        }
        if (guesser->wrong > 0 && guesser->machine == machine) {
            return guesser;
        }
        free_place = guesser->wrong == 0 ? guesser : free_place;
    }
    return free_place != NULL ? free_place : &guesses->guessers[0];
}

static int32_t wait_left_ms(const Guesser *guesser, const NetTime *time) {
    if (guesser->wrong < FREE_GUESSES) {
        return 0;
    }
    const int32_t doublings = min_i32(guesser->wrong - FREE_GUESSES, 6);
    return min_i32(1000 << doublings, LONGEST_WAIT_MS) - ms_since(time, guesser->last_us);
}

JoinAnswer guesses_judge(Guesses *guesses, uint64_t machine, const ReceivedJoin *join,
                         const PasswordKey *password, const NetTime *time) {
    if (!join->has_password) {
        return (JoinAnswer){.verdict = VERDICT_NEEDS_PASSWORD};
    }
    Guesser *guesser = find(guesses, machine, time);
    const Proof *guess = &join->password_proof;
    if (guesser->wrong > 0 && memcmp(guess, &guesser->last, sizeof *guess) == 0) {
        return (JoinAnswer){.verdict = VERDICT_WRONG_PASSWORD};
    }
    const int32_t left_ms = wait_left_ms(guesser, time);
    if (left_ms > 0) {
        return (JoinAnswer){VERDICT_TOO_MANY_GUESSES, (uint8_t)((left_ms + 999) / 1000)};
    }
    if (received_join_proves_password(join, password)) {
        return (JoinAnswer){.verdict = VERDICT_WELCOME};
    }
    *guesser = (Guesser){guesser->wrong > 0 ? guesser->machine : machine, guesser->wrong + 1,
                         time->now_us, *guess};
    return (JoinAnswer){.verdict = VERDICT_WRONG_PASSWORD};
}
