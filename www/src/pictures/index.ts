import "./chart";
import "./graph";
import "./grid";
import "./heap";
import "./player";
import "./program";
