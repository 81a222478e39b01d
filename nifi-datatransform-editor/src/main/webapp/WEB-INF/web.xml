<?xml version="1.0" encoding="UTF-8"?>
<web-app xmlns="http://xmlns.jcp.org/xml/ns/javaee" version="3.1" metadata-complete="true">
  <display-name>nifi-datatransform-editor</display-name>
  <!-- NiFi 1 opens the file "configure", whose name has no ending. -->
  <mime-mapping>
    <extension>*</extension>
    <mime-type>text/html</mime-type>
  </mime-mapping>
  <welcome-file-list>
    <welcome-file>index.html</welcome-file>
  </welcome-file-list>
</web-app>
