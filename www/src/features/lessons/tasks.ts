// Enters every lesson's «Теперь сам».

import "../../task/element";
import "./lesson-0/task-by-hand";
import "./lesson-0/task-matching";
import "./lesson-0/task-trap";
import "./lesson-1/task-bound";
import "./lesson-1/task-formula";
import "./lesson-1/task-labels";
import "./lesson-2/claims-task";
import "./lesson-3/task-bound";
import "./lesson-3/task-placing";
import "./lesson-3/task-speed";
