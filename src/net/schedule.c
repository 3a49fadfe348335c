#include "schedule.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

bool schedule_reserve(Schedule *schedule, int32_t extra) {
    if (schedule->count + extra <= schedule->capacity) {
        return true;
    }
    const int32_t capacity = 2 * (schedule->count + extra);
    TimedCommand *items = realloc(schedule->items, (size_t)capacity * sizeof *items);
    if (items == NULL) {
        return false;
    }
    schedule->items = items;
    schedule->capacity = capacity;
    return true;
}

void schedule_add(Schedule *schedule, Ticks tick, const Command *command) {
    assert(schedule->count < schedule->capacity);
    schedule->items[schedule->count++] = (TimedCommand){tick, *command};
}

int32_t schedule_find(const Schedule *schedule, Ticks tick) {
    int32_t low = 0;
    int32_t high = schedule->count;
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        if (schedule->items[middle].tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void schedule_list(const Schedule *schedule, Ticks first, Ticks end, CommandList *list) {
    for (int32_t i = schedule_find(schedule, first);
         i < schedule->count && schedule->items[i].tick < end; i++) {
        command_list_add(list, schedule->items[i].command);
    }
}

void schedule_forget_before(Schedule *schedule, Ticks tick) {
    const int32_t gone = schedule_find(schedule, tick);
    if (gone > 0) {
        schedule->count -= gone;
        memmove(schedule->items, schedule->items + gone,
                (size_t)schedule->count * sizeof *schedule->items);
    }
}

void schedule_free(Schedule *schedule) {
    free(schedule->items);
    *schedule = (Schedule){0};
}
