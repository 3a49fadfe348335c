// One player's commands, by rising tick.
#ifndef NET_SCHEDULE_H
#define NET_SCHEDULE_H

#include "sim/command.h"

typedef struct {
    Ticks tick;
    Command command;
} TimedCommand;

// Starts as {0}.
typedef struct {
    TimedCommand *items;
    int32_t count;
    int32_t capacity;
} Schedule;

// Makes room for `extra` more. False when memory runs out.
bool schedule_reserve(Schedule *schedule, int32_t extra);

// Needs room, and a tick that is not before the last one's.
void schedule_add(Schedule *schedule, Ticks tick, const Command *command);

// The index of the first command at or after `tick`.
int32_t schedule_find(const Schedule *schedule, Ticks tick);

// Adds the commands of the ticks from `first` up to `end`, as many as fit.
void schedule_list(const Schedule *schedule, Ticks first, Ticks end, CommandList *list);

void schedule_forget_before(Schedule *schedule, Ticks tick);
void schedule_free(Schedule *schedule);

#endif
