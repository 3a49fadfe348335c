// A long evening of play: whatever a match takes, it gives back.
#define _POSIX_C_SOURCE 200809L

#include "support/testing.h"

#include <fcntl.h>

#include "app/app_rig.h"
#include "app/openers.h"
#include "support/child.h"
#include "support/sanitized.h"

// ASan counts exactly. The C libraries also count small blocks that they keep for reuse.
#if SANITIZED
#define HEAP_SLACK 0
// NOLINTNEXTLINE(readability-identifier-naming): gcc ships no header for it
size_t __sanitizer_get_current_allocated_bytes(void);
static size_t heap_in_use(void) {
    return __sanitizer_get_current_allocated_bytes();
}
#elif defined(__GLIBC__) && __GLIBC_MINOR__ >= 33
#define HEAP_SLACK (4 * 1024)
#include <malloc.h>
// Fills that store of small blocks, so that it counts the same every time.
static void fill_the_thread_cache(void) {
    for (size_t size = 24; size <= 1032; size += 16) {
        void *volatile blocks[32];
        for (size_t i = 0; i < 32; i++) {
            blocks[i] = malloc(size);
        }
        for (size_t i = 0; i < 32; i++) {
            free(blocks[i]);
        }
    }
}

static size_t heap_in_use(void) {
    fill_the_thread_cache();
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}
#else
#define HEAP_SLACK 0
static size_t heap_in_use(void) {
    skip_unless_required("only glibc and ASan say how much of the heap is in use");
    return 0;
}
#endif

enum {
    MATCHES = 200,
    FRAME_MS = 250,
};

static int32_t open_files(void) {
    int32_t count = 0;
    for (int descriptor = 0; descriptor < 1024; descriptor++) {
        count += fcntl(descriptor, F_GETFD) >= 0;
    }
    return count;
}

typedef struct {
    Ticks length; // blue surrenders then, unless the match has ended
    bool ended;
} Round;

static void surrender_in_time(App *app, void *context, Match *match) {
    (void)app;
    const Round *round = context;
    if (match_state(match)->tick == round->length) {
        match_submit(match, &(Command){.kind = COMMAND_SURRENDER, .seat = SIDE_BLUE});
    }
}

static void note_the_end(App *app, void *context, const Match *match,
                         const ScriptOverlay *overlay) {
    (void)app;
    (void)overlay;
    ((Round *)context)->ended = match_is_over(match);
}

// Through the real screens, with the recorder, the record and the result. Each mode meets each
// level. Most matches are cut short, which keeps the test quick, and every twentieth is whole.
static void play(Rig *rig, int32_t number) {
    Round round = {.length = number % 20 == 0 ? NONE : 10 * TICKS_PER_SECOND};
    const int32_t modes = rig->app->rules->mode_count;
    const BattleRequest request = {
        .deal = {.mode = number % modes, .seed = (uint64_t)number, .skip_draft = true},
        .players = {log_player(PLAYER_PERSON, "Zoë", NULL),
                    match_bot_player((BotLevel)(number / modes % BOT_LEVEL_COUNT))},
        .script = {.context = &round, .tick = surrender_in_time, .ended = note_the_end},
    };
    assert_true(battle_start(rig->app, &request));
    for (int32_t frame = 0; !round.ended; frame++) {
        assert_true(frame < 20000);
        rig->now_ms += FRAME_MS;
        app_update(rig->app, rig->now_ms);
    }
    rig_run_ms(rig, 2500);
    rig_expect(rig, "Play again");
    app_go_home(rig->app);
    rig_run_ms(rig, 0);
}

TEST(two_hundred_matches_leave_no_more_memory_or_files_in_use) {
    Rig rig = rig_open();
    rig_run_ms(&rig, 0);
    play(&rig, 0);
    const size_t heap = heap_in_use();
    const int32_t files = open_files();
    for (int32_t number = 1; number <= MATCHES; number++) {
        play(&rig, number);
    }
    assert_in_range(heap_in_use(), 1, heap + HEAP_SLACK);
    assert_int_equal(open_files(), files);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_hundred_matches_leave_no_more_memory_or_files_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
