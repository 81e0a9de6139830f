// What the files in .git say.
#pragma once

#include "runner.h"

namespace rig::git {

constexpr std::string_view branches = "refs/heads/";

// The checkout's own part of .git: `common`, unless the checkout is itself a linked worktree. Throws if its
// `.git` leads anywhere else.
fs::path own_folder(const Repository& repository);

// Where one of git's pointer files leads: a `.git` file, `gitdir` or `commondir`. Empty if it is none.
fs::path destination_of(const fs::path& pointer);

// "a rebase", if the person has begun one in the working tree whose part of .git is `own`.
std::optional<std::string> operation_under_way(const Git& git, const fs::path& own);

// Git writes through a link, and a seat whose sandbox can write part of .git could have planted one.
void refuse_link(const fs::path& path);
// Objects themselves are put in place by renaming, so only the folders matter.
void refuse_links_among_objects(const fs::path& common);

// With its time, by which git tells which entries it cannot trust. False if there is none.
bool copy_index(const fs::path& from, const fs::path& to);

}  // namespace rig::git
