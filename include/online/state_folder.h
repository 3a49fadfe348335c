// A dedicated server's files: "ROOM.FILE" for each of a room's, such as 0417.00, and a lock.
#ifndef ONLINE_STATE_FOLDER_H
#define ONLINE_STATE_FOLDER_H

#include "net/dedicated.h"

typedef struct StateFolder StateFolder;

// Makes it if it is missing. NULL if it cannot be written, or another server has it.
StateFolder *state_folder_open(const char *path, Error *error);
void state_folder_close(StateFolder *folder); // leaves the files; may be NULL

// For DedicatedServices.
bool state_folder_write(StateFolder *folder, uint16_t room, int32_t file, JournalWrite write,
                        const uint8_t *bytes, size_t size, Error *error);

// Hands each room to the server. One whose files cannot be read is told of in the log.
bool state_folder_restore(StateFolder *folder, Dedicated *server, const DedicatedServices *services,
                          Error *error);

#endif
