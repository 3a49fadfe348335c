// What depends on a mode's elixir, for the HUD, the banners and the wings.
#include <stdio.h>
#include <string.h>

#include "stage.h"

void view_refusal_text(const Mode *mode, Refusal refusal, char text[ABOUT_SIZE]) {
    if (refusal == REFUSAL_ELIXIR) {
        (void)snprintf(text, ABOUT_SIZE, "not enough %s", mode->resource);
    } else {
        (void)snprintf(text, ABOUT_SIZE, "%s", refusal_text(refusal));
    }
}

int32_t elixir_multiple(const Rules *rules, const Mode *mode, int32_t phase) {
    int32_t slowest = mode->elixir_phases[0].period_ms;
    for (int32_t i = 0; i < rules->mode_count; i++) {
        if (strcmp(rules->modes[i].set, mode->set) == 0) {
            slowest = max_i32(slowest, rules->modes[i].elixir_phases[0].period_ms);
        }
    }
    return divide_rounded(slowest, mode->elixir_phases[phase].period_ms);
}
