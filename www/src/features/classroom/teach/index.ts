import "./cards";
import "./plan-page";
