// What the benchmarks of frames share.
#include <stdlib.h>

#include "benchmark.h"

enum {
    MEASURED_WIDTH = 1920,
    MEASURED_HEIGHT = 1080,
};

void benchmark_hold_a_card(App *app, int32_t frame) {
    const InputEvent take = {.kind = INPUT_KEY_DOWN, .key = app->bindings.keys[0][ACTION_CARD_1]};
    const InputEvent move = {.kind = INPUT_POINTER_MOVE,
                             .at = {frame * 16 % CANVAS_WIDTH, CANVAS_HEIGHT / 2}};
    if (frame % (2 * FRAMES_PER_SECOND) == 0) {
        app_handle(app, &take);
    }
    app_handle(app, &move);
}

static int compare_times(const void *a, const void *b) {
    return (*(const int32_t *)a > *(const int32_t *)b) -
           (*(const int32_t *)a < *(const int32_t *)b);
}

FrameTimes benchmark_sum_up(int32_t times_us[MEASURED_FRAMES]) {
    qsort(times_us, MEASURED_FRAMES, sizeof times_us[0], compare_times);
    return (FrameTimes){times_us[MEASURED_FRAMES / 2], times_us[MEASURED_FRAMES * 99 / 100],
                        times_us[MEASURED_FRAMES - 1]};
}

void benchmark_size_window(Loop *loop) {
    if (!loop->size_given) {
        window_resize(loop->window, MEASURED_WIDTH, MEASURED_HEIGHT);
    }
}
