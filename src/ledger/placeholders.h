// The empty files that an agent's sandbox mounts over, and leaves behind if it is killed.
#pragma once

#include "rig/ledger/ledger.h"

namespace rig::ledger {

// Removes the item's path if it is still an empty file or folder, unless another running seat may be using it.
void remove_placeholder(const store::Database& database, const Item& item);

}  // namespace rig::ledger
