import "../elements";
import "./article";
import "./compare";
import "./mistake";
import "./picture";
import "./prediction";
import "./presenter";
import "./value";
