// Keeps the game running while the system holds up the main thread.
#include "internal.h"

enum {
    WATCH_MS = 50, // a call that lasts from one look to the next is taken as blocked
    WORK_MS = 16,
};

static int SDLCALL watch(void *context) {
    BlockedPump *pump = context;
    int last_seen = 0;
    while (SDL_AtomicGet(&pump->stopping) == 0) {
        SDL_LockMutex(pump->working);
        const int call = SDL_AtomicGet(&pump->blocked_call);
        const bool blocked = call != 0 && call == last_seen;
        if (blocked) {
            pump->work(pump->context);
        }
        SDL_UnlockMutex(pump->working);
        last_seen = call;
        SDL_Delay(blocked ? WORK_MS : WATCH_MS);
    }
    return 0;
}

void window_work_while_blocked(Window *window, void (*work)(void *context), void *context) {
    BlockedPump *pump = &window->blocked_pump;
    blocked_pump_stop(pump);
    *pump = (BlockedPump){.work = work, .context = context, .working = SDL_CreateMutex()};
    if (pump->working != NULL) {
        pump->thread = SDL_CreateThreadWithStackSize(watch, "pump", (size_t)8 << 20U, pump);
    }
}

void blocked_pump_expect_block(BlockedPump *pump) {
    pump->calls = pump->calls % 1000000 + 1;
    SDL_AtomicSet(&pump->blocked_call, pump->calls);
}

void blocked_pump_end_block(BlockedPump *pump) {
    SDL_AtomicSet(&pump->blocked_call, 0);
    if (pump->thread != NULL) {
        // Waits for work that has begun.
        SDL_LockMutex(pump->working);
        SDL_UnlockMutex(pump->working);
    }
}

void blocked_pump_stop(BlockedPump *pump) {
    SDL_AtomicSet(&pump->stopping, 1);
    SDL_WaitThread(pump->thread, NULL);
    SDL_DestroyMutex(pump->working);
    pump->thread = NULL;
    pump->working = NULL;
}
