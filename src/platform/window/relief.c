// Keeps the game running while the system holds up the main thread.
#include "internal.h"

enum {
    WATCH_MS = 50, // a call that lasts from one look to the next is taken as blocked
    WORK_MS = 16,
};

static int SDLCALL watch(void *context) {
    Relief *relief = context;
    int last_seen = 0;
    while (SDL_AtomicGet(&relief->stopping) == 0) {
        SDL_LockMutex(relief->working);
        const int call = SDL_AtomicGet(&relief->blocked_call);
        const bool blocked = call != 0 && call == last_seen;
        if (blocked) {
            relief->work(relief->context);
        }
        SDL_UnlockMutex(relief->working);
        last_seen = call;
        SDL_Delay(blocked ? WORK_MS : WATCH_MS);
    }
    return 0;
}

void window_work_while_blocked(Window *window, void (*work)(void *context), void *context) {
    Relief *relief = &window->relief;
    relief_stop(relief);
    *relief = (Relief){.work = work, .context = context, .working = SDL_CreateMutex()};
    if (relief->working != NULL) {
        relief->thread = SDL_CreateThreadWithStackSize(watch, "relief", (size_t)8 << 20U, relief);
    }
}

void relief_expect_block(Relief *relief) {
    relief->calls = relief->calls % 1000000 + 1;
    SDL_AtomicSet(&relief->blocked_call, relief->calls);
}

void relief_end_block(Relief *relief) {
    SDL_AtomicSet(&relief->blocked_call, 0);
    if (relief->thread != NULL) {
        // Waits for work that has begun.
        SDL_LockMutex(relief->working);
        SDL_UnlockMutex(relief->working);
    }
}

void relief_stop(Relief *relief) {
    SDL_AtomicSet(&relief->stopping, 1);
    SDL_WaitThread(relief->thread, NULL);
    SDL_DestroyMutex(relief->working);
    relief->thread = NULL;
    relief->working = NULL;
}
